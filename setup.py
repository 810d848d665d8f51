"""What setup.cfg cannot say: the code's packages are found, and the data folders are mapped in."""

from setuptools import find_packages, setup

DATA_FOLDERS = {f"game._data.{folder}": folder for folder in ("assets", "models", "stages")}

setup(
    packages=[*find_packages(include=["game", "game.*"]), *DATA_FOLDERS],
    package_dir=DATA_FOLDERS,
)
