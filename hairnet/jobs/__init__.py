"""The journal, executors and driver of resumable bulk jobs."""
