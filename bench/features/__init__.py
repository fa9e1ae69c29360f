"""What the features cost as a site grows."""
