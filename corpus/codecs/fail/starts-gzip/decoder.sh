gzip -d
