"""Runs the command line as `python -m hairnet`."""

from hairnet.cli import main

main()
