"""The `make10` command: its entry point, the terminal chat and the commands for scripts."""
