"""What each file of a knowledge base says. Nothing here judges across files."""
