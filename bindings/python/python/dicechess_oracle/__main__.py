"""The `dicechess-oracle` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Runs the command as the binary would, and returns its exit status."""
    # Python's handler acts only between bytecodes, so it would never stop the command.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Python ignores this, and ports would inherit that. It ignores SIGPIPE too, but so does the binary.
    if sys.platform != "win32":
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    return _native.run_command(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
