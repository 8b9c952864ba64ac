//! Connects outside the pool, which hides the cause of a failure, and says what to do about one.

use std::{io, time::Duration};

use anyhow::{Result, anyhow, ensure};
use rustls::CertificateError;
use sqlx::{ConnectOptions, Connection, PgConnection, Row, postgres::PgConnectOptions};
use tokio::time::timeout;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
pub const TOO_FEW_SLOTS: &str = "PostgreSQL has too few connection slots: raise max_connections or \
    the user's connection limit, or lower CARDROOM_DATABASE_CONNECTIONS";

/// A connection that has answered a statement, since a pooler accepts more than it can serve.
pub async fn connect(options: &PgConnectOptions) -> Result<PgConnection> {
    let attempt = async {
        let mut connection = options.connect().await?;
        server_process(&mut connection).await.map(|_| connection)
    };
    let answer = timeout(CONNECT_TIMEOUT, attempt).await;
    let outcome = answer.unwrap_or_else(|late| Err(io::Error::from(late).into()));
    outcome.map_err(|error| {
        let (host, port) = (options.get_host(), options.get_port());
        let advice = advice(&error).map_or(String::new(), |advice| format!("; {advice}"));
        anyhow!("cannot connect to PostgreSQL at {host}:{port} (DATABASE_URL): {error}{advice}")
    })
}

fn advice(error: &sqlx::Error) -> Option<&'static str> {
    match error {
        sqlx::Error::Database(error) if error.code().as_deref() == Some("53300") => {
            Some(TOO_FEW_SLOTS)
        }
        sqlx::Error::Io(error) => match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(fault)) => Some(certificate_advice(fault)),
            _ if error.kind() == io::ErrorKind::TimedOut => Some(
                "check the address and any firewall and, behind a pooler, that its pool is not full",
            ),
            _ if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied
            ) =>
            {
                Some("check each path in the URL: `host`, `sslrootcert`, `sslcert` and `sslkey`")
            }
            _ => None,
        },
        sqlx::Error::Tls(_) => Some(
            "check that the server has `ssl = on`, and that `sslrootcert`, `sslcert` and `sslkey` \
             name PEM files",
        ),
        _ => None,
    }
}

fn certificate_advice(fault: &CertificateError) -> &'static str {
    use CertificateError::*;
    match fault {
        UnknownIssuer | BadSignature => {
            "add `sslrootcert=PATH` to the URL, with the PEM file of the authority that signed \
             the server's certificate"
        }
        NotValidForName | NotValidForNameContext { .. } => {
            "connect by a name that the certificate lists under subjectAltName, or issue one that \
             lists this name"
        }
        Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => {
            "renew the server's certificate, or set this machine's clock"
        }
        _ => {
            "give the server an X.509 version 3 certificate with a subjectAltName and CA:FALSE \
             or, on a network that you trust, add `sslmode=disable` to the URL"
        }
    }
}

pub async fn check_takes_writes(connection: &mut PgConnection) -> sqlx::Result<()> {
    // It is on in a standby too.
    let setting = sqlx::raw_sql("show transaction_read_only").fetch_one(connection);
    match setting.await?.try_get(0)? {
        "off" => Ok(()),
        _ => Err(sqlx::Error::InvalidArgument(
            "the database is a standby or read-only, and cardroom needs one that takes writes"
                .into(),
        )),
    }
}

/// Refuses a pooler that moves clients between server processes. It would lose `LISTEN`, the
/// lanes' settings, prepared statements and the migrations' lock.
pub async fn check_keeps_sessions(
    ours: &mut PgConnection,
    options: &PgConnectOptions,
) -> Result<()> {
    let before = server_process(ours).await?;
    let mut other = connect(options).await?;
    // Such a pooler gives our idle process to the other client, or has given us another by now.
    let mut held = other.begin().await?;
    let is_kept =
        server_process(&mut held).await? != before && server_process(ours).await? == before;
    ensure!(
        is_kept,
        "DATABASE_URL leads to a pooler in transaction or statement mode, and cardroom needs \
         LISTEN and session settings; set PgBouncer's `pool_mode = session`, or connect directly"
    );
    held.rollback().await?;
    Ok(other.close().await?)
}

/// Sent unprepared, so that it works through any pooler.
async fn server_process(connection: &mut PgConnection) -> sqlx::Result<i32> {
    let row = sqlx::raw_sql("select pg_backend_pid()").fetch_one(connection);
    row.await?.try_get(0)
}

/// How many connections the server, the database and the user's role allow between them.
pub async fn slots(connection: &mut PgConnection) -> sqlx::Result<i32> {
    sqlx::query_scalar(
        "select least(
            current_setting('max_connections')::integer
                - current_setting('superuser_reserved_connections')::integer,
            (select nullif(rolconnlimit, -1) from pg_roles where rolname = session_user),
            (select nullif(datconnlimit, -1) from pg_database where datname = current_database())
        )",
    )
    .fetch_one(connection)
    .await
}
