"""The wine study's page: its tables, the frozen record, the final report and the memo."""
