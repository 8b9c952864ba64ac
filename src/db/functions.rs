//! The SQL functions. Each has one source file, in a `functions` folder beside its feature.
//!
//! SQL calls one as `cardroom.name(…)`, and [`resolve`] turns that into the name that this build
//! installs it under. That name begins with a hash of all the sources, so builds whose functions
//! differ can serve one database side by side, and a change to a function needs no migration.
//!
//! A connection plans a function's statements once, perhaps while the tables are empty, and keeps
//! the plans as they grow. So the functions turn sequential scans off, and join on an index's first
//! column with `= any (array[x])`, which can be neither hashed nor merged. That leaves the planner
//! one choice: an index lookup for each row.

use std::sync::LazyLock;

use sha2::{Digest, Sha256};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

/// build.rs gathers them.
const SOURCES: &str = include_str!(concat!(env!("OUT_DIR"), "/functions.sql"));

static PREFIX: LazyLock<String> =
    LazyLock::new(|| format!("f{}_", const_hex::encode(&Sha256::digest(SOURCES)[..4])));

pub fn resolve(sql: &str) -> String {
    sql.replace("cardroom.", &PREFIX)
}

/// A constant statement that calls our functions, resolved once.
macro_rules! sql {
    ($text:expr) => {{
        static RESOLVED: std::sync::LazyLock<String> =
            std::sync::LazyLock::new(|| $crate::db::resolve($text));
        RESOLVED.as_str()
    }};
}
pub(crate) use sql;

/// Lets a struct that derives `sqlx::Encode` be sent as a type from a `types` folder, which is
/// named and installed as the functions are. The two list the same fields in the same order.
macro_rules! sql_type {
    ($rust_type:ty, $name:literal) => {
        impl sqlx::Type<sqlx::Postgres> for $rust_type {
            fn type_info() -> sqlx::postgres::PgTypeInfo {
                sqlx::postgres::PgTypeInfo::with_name($crate::db::sql!($name))
            }
        }

        impl sqlx::postgres::PgHasArrayType for $rust_type {
            fn array_type_info() -> sqlx::postgres::PgTypeInfo {
                sqlx::postgres::PgTypeInfo::array_of($crate::db::sql!($name))
            }
        }
    };
}
pub(crate) use sql_type;

/// Installs them unless they are there. Instances that start together take turns.
pub async fn install(connection: &mut PgConnection) -> sqlx::Result<()> {
    let mut tx = connection.begin().await?;
    // Bodies are checked when they first run, so the files may come in any order. On Citus, only
    // the coordinator runs them.
    let prepare = "select pg_advisory_xact_lock('wallets'::regclass::integer, 0);
        set local check_function_bodies = off; set local citus.enable_ddl_propagation = off";
    sqlx::raw_sql(prepare).execute(&mut *tx).await?;
    if !are_installed(&mut tx).await? {
        let create = sqlx::raw_sql(AssertSqlSafe(resolve(SOURCES)));
        create.execute(&mut *tx).await?;
        super::citus::adapt_functions(&mut tx).await?;
    }
    tx.commit().await
}

/// They are installed in one transaction, so one stands for all.
pub async fn are_installed(connection: &mut PgConnection) -> sqlx::Result<bool> {
    let probe = sqlx::query_scalar(sql!(
        "select to_regproc('cardroom.probe_writes') is not null"
    ));
    probe.fetch_one(connection).await
}
