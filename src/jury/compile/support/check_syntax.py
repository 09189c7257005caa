"""Checks the syntax of the file that is its argument, and prints the interpreter's path.

That path lets jury skip a launcher, or a version manager's slow shim, on every run.
"""

import os
import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as source:
    compile(source.read(), sys.argv[1], "exec")
sys.stdout.buffer.write(os.fsencode(sys.executable))
