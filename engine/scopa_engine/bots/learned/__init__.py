"""The expert's play in the games that it has been trained for. Only a process that needs it imports NumPy."""
