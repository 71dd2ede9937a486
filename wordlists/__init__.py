"""The built-in word list, the script that builds it, and the reader for people's own lists."""
