"""Imported before every Python source on Windows. It does what console.h does for C."""

import os
import sys

run_real_command = os.system


def run_command(command: str) -> int:
    if "pause" in command.lower() or "chcp" in command.lower():
        return 0
    return run_real_command(command)


def read_key() -> bytes:
    return b"\r"


if sys.platform == "win32":
    import msvcrt

    os.system = run_command
    msvcrt.getch = read_key
