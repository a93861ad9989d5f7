"""What workers do. Results are small, because the event loop has to unpickle them."""
