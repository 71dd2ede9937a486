"""What each person may see. Drawing gets these and never a table, so it cannot leak a rack."""
