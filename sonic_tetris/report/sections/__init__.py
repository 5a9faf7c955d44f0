"""The parts of the page. Each adds its headings, plots and tables to a `ReportPage`."""
