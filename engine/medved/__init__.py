"""Medvěd WRR: be the first to collect the four parts of a machine."""
