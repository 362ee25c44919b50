"""Pousse-pousse: an ice floe, and a star on each counter that still has its approach."""

from kitty.tables.counters.pousse_pousse.table import TABLE

__all__ = ["TABLE"]
