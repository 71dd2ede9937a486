"""The open port: what strangers may send, and how they sign in."""
