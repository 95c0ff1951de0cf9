"""The games for PettingZoo and OpenSpiel. These modules need the `rl` extra."""
