"""Hints, warnings and reviews, judged only on what a seat could know."""
