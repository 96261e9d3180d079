"""The compiled methods. Each module here prepares a job, and calls the kernels of source/."""
