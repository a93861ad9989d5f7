"""A Discord on 127.0.0.1, and the real `make10 run` process pointed at it."""
