import sys

from kitty.cli import main

if __name__ == "__main__":
    sys.exit(main())
