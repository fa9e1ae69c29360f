"""Match records: reading one from a file, checking it, telling it in words, and looking back on its deals."""
