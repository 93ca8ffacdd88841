"""Where the frozen game starts."""

import multiprocessing
import sys

from canfield.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # `solve --jobs` starts this program again as its workers
    sys.exit(main())
