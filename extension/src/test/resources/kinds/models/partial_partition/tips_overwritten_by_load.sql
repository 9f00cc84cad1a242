{{ config(incremental_strategy='insert_overwrite', partition_by=['paid_on']) }}

select trip_id, amount, synced_at, paid_on from {{ source('app', 'tips') }} where {{ since_last('synced_at') }}
