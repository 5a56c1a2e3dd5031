//! Jobs are finished in order, and the first failure is the last thing that happens.

use std::panic::catch_unwind;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::sync::{Mutex, mpsc};
use std::thread;

use mazekit_pipeline::run;

const THREADS: [usize; 5] = [0, 1, 2, 3, 16];

/// Runs jobs 0 to 499, where each stage fails at the job given for it. Returns those that were finished.
fn finished(threads: usize, [worker, finisher, feeder]: [u32; 3]) -> (Vec<u32>, Result<(), String>) {
    let check =
        |stage: &str, job: u32, bad: u32| if job == bad { Err(format!("{stage} {job}")) } else { Ok(()) };
    let work = |job: &mut u32| {
        // Uneven work lets later jobs overtake earlier ones.
        (0..*job * 7 % 5).for_each(|_| thread::yield_now());
        check("work", *job, worker)
    };
    let mut done = Vec::new();
    let finish = |job: &mut u32| check("finish", *job, finisher).map(|()| done.push(*job));
    let outcome = run(
        threads,
        || work,
        finish,
        |queue| {
            for mut job in 0..500 {
                check("feed", job, feeder)?;
                if !queue.submit(&mut job, 20) {
                    return Err("stopped".into());
                }
            }
            Ok(())
        },
    );
    (done, outcome)
}

#[test]
fn the_first_failure_in_order_ends_the_run() {
    const NEVER: u32 = u32::MAX;
    let table = [
        ([NEVER, NEVER, NEVER], 500, None),
        ([100, NEVER, NEVER], 101, Some("work 100")),
        ([NEVER, 100, NEVER], 100, Some("finish 100")),
        ([NEVER, NEVER, 100], 100, Some("feed 100")),
        ([101, 100, 102], 100, Some("finish 100")),
        ([100, 101, 102], 101, Some("work 100")),
        ([0, NEVER, 1], 1, Some("work 0")),
    ];
    for threads in THREADS {
        for (failures, count, failure) in table {
            let (done, outcome) = finished(threads, failures);
            assert_eq!(
                (done, outcome.err().as_deref()),
                ((0..count).collect(), failure),
                "{threads} threads"
            );
        }
    }
}

#[test]
fn a_slow_job_holds_up_no_other_worker() {
    let (last_is_worked, wait) = mpsc::channel();
    let wait = Mutex::new(wait);
    let work = |job: &mut u32| match job {
        0 => wait.lock().unwrap().recv().map_err(drop),
        9 => last_is_worked.send(()).map_err(drop),
        _ => Ok(()),
    };
    let mut done = Vec::new();
    let finish = |job: &mut u32| {
        done.push(*job);
        Ok(())
    };
    run(
        2,
        || work,
        finish,
        |queue| (0..10).all(|mut job| queue.submit(&mut job, 10)).then_some(()).ok_or(()),
    )
    .unwrap();
    assert_eq!(done, Vec::from_iter(0..10));
}

#[test]
fn a_job_is_finished_while_the_feeder_waits() {
    for threads in THREADS {
        let (answer, answers) = mpsc::channel();
        let feed = |queue: &mut mazekit_pipeline::Queue<u32>| {
            for job in 0..50 {
                assert!(queue.submit(&mut job.clone(), 8));
                assert_eq!(answers.recv(), Ok(job));
            }
            Ok(())
        };
        run(threads, || |_: &mut u32| Ok(()), |job| answer.send(*job), feed).unwrap();
    }
}

#[test]
fn the_feeder_is_never_further_ahead_than_it_asks_and_gets_its_buffers_back() {
    for threads in THREADS {
        let (done, mut new_buffers) = (AtomicU32::new(0), 0);
        let finish = |_: &mut Vec<u8>| {
            done.fetch_add(1, SeqCst);
            Ok::<_, ()>(())
        };
        let feed = |queue: &mut mazekit_pipeline::Queue<Vec<u8>>| {
            let mut job = Vec::new();
            for submitted in 1..=300 {
                new_buffers += u32::from(job.is_empty());
                job.push(0);
                assert!(queue.submit(&mut job, 3));
                assert!(submitted - done.load(SeqCst) <= 3);
            }
            Ok(())
        };
        run(threads, || |_: &mut Vec<u8>| Ok(()), finish, feed).unwrap();
        assert!(new_buffers <= 4, "{new_buffers} buffers on {threads} threads");
    }
}

#[test]
fn a_panic_in_any_stage_is_passed_on_and_leaves_no_thread_waiting() {
    for threads in THREADS {
        for stage in 0..3 {
            let check = |this: u32, job: u32| {
                assert!(this != stage || job != 30);
                Ok::<_, ()>(())
            };
            let feed = |queue: &mut mazekit_pipeline::Queue<u32>| {
                (0..).all(|mut job| check(0, job).is_ok() && queue.submit(&mut job, 4));
                Ok(())
            };
            let ran =
                catch_unwind(|| run(threads, || |job: &mut u32| check(1, *job), |job| check(2, *job), feed));
            assert!(ran.is_err(), "stage {stage} on {threads} threads");
        }
    }
}
