"""The data that ships with the lesson. `README.md` in this folder has its credits."""
