"""Tables: who sits at one, and how its hands and its series begin and end."""
