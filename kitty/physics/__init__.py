"""The simulated table: a flick or a throw in, a trajectory and contacts out."""
