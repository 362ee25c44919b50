"""Laying out a circuit or a course of one's own."""
