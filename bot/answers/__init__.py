"""What happens to an answer: its check, its verdict, the spoiler guard, and who may see the reply."""
