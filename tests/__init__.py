import sys

# The tests start hundreds of processes. Where bytecode is switched off, each would compile the whole project again.
sys.dont_write_bytecode = False
