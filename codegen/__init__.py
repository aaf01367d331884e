"""The generator: specs become a frozen model, the model a plan of files, and the plan text."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
