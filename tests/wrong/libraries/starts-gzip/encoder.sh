gzip -n
