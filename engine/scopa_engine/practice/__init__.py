"""The guided practice hands."""
