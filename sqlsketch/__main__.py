"""`python -m sqlsketch`."""

from sqlsketch.cli import main

if __name__ == "__main__":
    main()
