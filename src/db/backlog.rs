//! Chooses which of a lane's jobs go into its next statement.

const MAX_DEFERRALS: u8 = 10;
/// Evening out never makes a batch smaller than this.
const MIN_EVENED: usize = 8;

/// Costly jobs let cheap ones go first for a few batches, so that more of them share their cost.
/// The lane never idles meanwhile: with nothing cheap to do, they go at once.
pub struct Backlog<Job> {
    pub jobs: Vec<Job>,
    deferrals: u8,
    last_size: usize,
}

impl<Job> Default for Backlog<Job> {
    fn default() -> Self {
        Self {
            jobs: Vec::new(),
            deferrals: 0,
            last_size: 0,
        }
    }
}

impl<Job> Backlog<Job> {
    pub fn next_batch(&mut self, is_costly: impl Fn(&Job) -> bool) -> Vec<Job> {
        let are_all_costly = self.jobs.iter().all(&is_costly);
        let batch: Vec<Job> = if !are_all_costly && self.deferrals < MAX_DEFERRALS {
            self.deferrals += 1;
            self.jobs.extract_if(.., |job| !is_costly(job)).collect()
        } else {
            self.deferrals = 0;
            let size = match are_all_costly {
                true => self.even_size(),
                false => self.jobs.len(),
            };
            self.jobs.drain(..size).collect()
        };
        self.last_size = batch.len();
        batch
    }

    /// The callers of one batch come back while the next runs. If a large batch and a small one took
    /// turns, the small one would end too soon, and the lane would pay its fixed cost for stragglers.
    fn even_size(&self) -> usize {
        let mean = (self.jobs.len() + self.last_size).div_ceil(2);
        mean.max(MIN_EVENED).min(self.jobs.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The batches that follow each group of arrivals. Capitals are costly.
    fn batches(arrivals: &[&str]) -> Vec<String> {
        let mut backlog = Backlog::default();
        let batch_after = |arrived: &&str| {
            backlog.jobs.extend(arrived.chars());
            String::from_iter(backlog.next_batch(|job| job.is_uppercase()))
        };
        arrivals.iter().map(batch_after).collect()
    }

    #[test]
    fn a_lone_job_never_waits() {
        assert_eq!(batches(&["A", "b", "C", "D"]), ["A", "b", "C", "D"]);
    }

    #[test]
    fn costly_jobs_go_as_soon_as_no_cheap_one_is_left() {
        assert_eq!(batches(&["Ab", "", "Cd", "E"]), ["b", "A", "d", "CE"]);
    }

    #[test]
    fn a_large_and_a_small_group_of_costly_jobs_become_two_of_one_size() {
        let arrivals = [4, 28, 4, 16, 16].map(|count| "A".repeat(count));
        let batches = batches(&arrivals.each_ref().map(String::as_str));
        let sizes = Vec::from_iter(batches.iter().map(String::len));
        assert_eq!(sizes, [4, 16, 16, 16, 16]);
    }

    #[test]
    fn a_stream_of_cheap_jobs_holds_costly_ones_up_for_ten_batches_at_most() {
        let arrivals = [&["Ab", "cD"][..], &["e"; 8], &["g", "Hi"]].concat();
        let expected = [&["b", "c"][..], &["e"; 8], &["ADg", "i"]].concat();
        assert_eq!(batches(&arrivals), expected);
    }
}
