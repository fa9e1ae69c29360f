"""What a room allows, and what each person in it sees. Pure: time and randomness come in as arguments."""
