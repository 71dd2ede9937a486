"""The steps by which `wordlists.reader` reads someone's file."""
