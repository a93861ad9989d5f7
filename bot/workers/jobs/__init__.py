"""The functions that run in worker processes. Their results are small, because the event loop unpickles them."""
