"""The games for Gymnasium, PettingZoo and OpenSpiel. These modules need the `rl` extra."""
