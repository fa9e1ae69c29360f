"""Browser tests. As a package they close Playwright, and its event loop, before any other test runs."""
