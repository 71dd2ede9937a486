"""The touch board's links and pages."""
