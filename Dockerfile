FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt '/src[metrics,postgres]' \
    && install -m 755 /src/deploy/supervise /usr/local/bin/ \
    && useradd --uid 10001 --home-dir /var/lib/dicehall --no-create-home dicehall \
    && install -d -o dicehall /var/lib/dicehall

USER dicehall
WORKDIR /var/lib/dicehall
VOLUME /var/lib/dicehall
ENV PYTHONUNBUFFERED=1
CMD ["supervise", "--hold", "dicehall", "run"]
