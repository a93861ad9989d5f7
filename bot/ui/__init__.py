"""What a reply is made of, and its words and pictures."""
