"""A view in; a picture or text out."""
