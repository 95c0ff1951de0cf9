"""The rules of Medvěd WRR and Smečka."""
