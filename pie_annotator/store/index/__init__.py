"""A project's index: what its rows and events come to, in a form that SQL can list and count.

It lies in the cache folder, and is rebuilt whenever it does not match the project file.
"""
