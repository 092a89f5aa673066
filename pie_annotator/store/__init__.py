"""The project file, the cache, and files written whole or not at all."""
