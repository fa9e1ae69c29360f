"""The expert's play in the games for which it has been trained. Only a process that needs it pays for importing NumPy."""
